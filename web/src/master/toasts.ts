// Short messages over the view.

import { element } from "../ui/dom";

const MOST_SHOWN = 3;
const NEWS_MS = 4000;
const FAULT_MS = 9000;

export class Toasts {
    readonly element = element("div", "toasts");

    constructor() {
        this.element.setAttribute("role", "status");
    }

    show(message: string, isFault = false): void {
        // The server's causes start in lower case. A key or a file's name stays as it is.
        const text = message.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
        const toast = element("p", `panel toast${isFault ? " fault" : ""}`, text);
        const others = [...this.element.children].filter((shown) => shown.textContent !== text);

        this.element.replaceChildren(...others.slice(1 - MOST_SHOWN), toast);
        setTimeout(() => toast.remove(), isFault ? FAULT_MS : NEWS_MS);
    }
}
