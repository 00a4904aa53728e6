// Pages of which one shows at a time.

import { button, element } from "../ui/dom.ts";
import "./panels.css";

interface Tab {
    readonly handle: HTMLButtonElement;
    readonly page: HTMLElement;
}

export class Tabs<Name extends string> {
    readonly element: HTMLElement;
    private readonly tabs = new Map<Name, Tab>();

    constructor(
        pages: Record<Name, HTMLElement>,
        private shown: NoInfer<Name>,
        private readonly onChange?: () => void,
    ) {
        const list = element("div", "tab-list");
        list.setAttribute("role", "tablist");
        list.addEventListener("keydown", (event) => this.onKey(event));
        this.element = element("div", "tabs", list);

        for (const name of Object.keys(pages) as Name[]) {
            const handle = button(name, () => this.open(name));
            handle.setAttribute("role", "tab");
            list.append(handle);

            const page = element("div", "tab-page", pages[name]);
            page.setAttribute("role", "tabpanel");
            page.setAttribute("aria-label", name);
            page.tabIndex = 0;
            this.element.append(page);
            this.tabs.set(name, { handle, page });
        }
        this.arrange();
    }

    get current(): Name {
        return this.shown;
    }

    open(name: Name): void {
        const hadFocus = this.element.contains(document.activeElement);
        this.shown = name;
        this.arrange();
        if (hadFocus) {
            this.tabs.get(name)?.handle.focus();
        }
        this.onChange?.();
    }

    private arrange(): void {
        for (const [name, { handle, page }] of this.tabs) {
            handle.setAttribute("aria-selected", String(name === this.shown));
            handle.tabIndex = name === this.shown ? 0 : -1;
            page.hidden = name !== this.shown;
        }
    }

    private onKey(event: KeyboardEvent): void {
        if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
            const names = [...this.tabs.keys()];
            const place = names.indexOf(this.shown) + (event.key === "ArrowLeft" ? -1 : 1);
            this.open(names.at(place % names.length) ?? this.shown);
            event.preventDefault();
        }
    }
}
