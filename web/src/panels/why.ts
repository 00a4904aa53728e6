// Why the selected unit acts as it does.

import type { Contact, Decision, DroneScore, Mind } from "../model/minds.ts";
import { findUnit, type Member, type UnitState, type Vec3 } from "../model/picture.ts";
import { memberColour } from "../stage/colours.ts";
import { distance } from "../stage/maths.ts";
import { type Child, element } from "../ui/dom.ts";
import { describeActionList, describeLanes } from "./actions.ts";
import { meter, note, Panel, row, section, swatch, table, unitLink, type View } from "./panel.ts";
import {
    clockText,
    conditionOf,
    counted,
    decisionText,
    metres,
    nameOf,
    spaced,
    teamName,
} from "./words.ts";

const DECISIONS_SHOWN = 8;
const USUAL_HEALTH = 100;

type Fact = readonly [name: string, ...value: Child[]];

function describeHeading(member: Member, unit: UnitState | undefined): HTMLElement {
    const traits = [
        member.team !== 0 ? teamName(member.team) : "",
        spaced(member.vehicle) || (member.botLevel > 0 ? "bot" : "soldier"),
        unit !== undefined ? conditionOf(unit) : "not in the match now",
    ];
    return element(
        "header",
        "",
        element("h2", "", swatch(memberColour(member)), element("bdi", "", nameOf(member))),
        note(traits.filter((trait) => trait !== "").join(" · ")),
    );
}

function bodyFacts({ picture }: View, member: Member, unit: UnitState): Fact[] {
    const health = Math.max(unit.health, 0);
    const share = health / (member.maxHealth || USUAL_HEALTH);
    const facts: Fact[] = [["Health", meter(share), String(Math.ceil(health))]];
    if (unit.armour > 0) {
        facts.push(["Armour", String(Math.ceil(unit.armour))]);
    }

    const weapon = picture.weaponNames?.get(unit.weapon);
    if (weapon !== undefined) {
        facts.push(["Weapon", spaced(weapon)]);
    }
    if (unit.ridesIn !== undefined) {
        facts.push(["Rides in", unitLink(picture.members, unit.ridesIn)]);
    }
    if (member.botLevel > 0) {
        facts.push(["Skill", `level ${member.botLevel}`]);
    }
    return facts;
}

function pathText(from: Vec3, path: readonly Vec3[]): string {
    const length = path.reduce(
        (sum, corner, index) => sum + distance(path[index - 1] ?? from, corner),
        0,
    );
    return path.length > 0 ? `${metres(length)}, ${counted(path.length, "corner")}` : "none";
}

function mindFacts({ picture }: View, mind: Mind, unit: UnitState): Fact[] {
    const facts: Fact[] = [
        ["Doing", spaced(mind.activity) || "staying put"],
        ["Target", mind.target !== null ? unitLink(picture.members, mind.target) : "none"],
    ];

    if (mind.level > 0) {
        facts.push(["Path", pathText(unit.position, mind.path)]);
    }
    if (mind.squadActivity !== "") {
        facts.push(["Squad", mind.squadActivity], ["Detail", mind.tier]);
    }
    return facts;
}

function describeFacts(facts: readonly Fact[]): HTMLElement {
    const entries = facts.flatMap(([name, ...value]) => [
        element("dt", "", name),
        element("dd", "", ...value),
    ]);
    return element("dl", "facts paired", ...entries);
}

function describeDecisions(decisions: readonly Decision[]): HTMLElement {
    const items = decisions
        .slice(-DECISIONS_SHOWN)
        .reverse()
        .map((decision) =>
            element(
                "li",
                "",
                element("time", "faint", clockText(decision.time, 1)),
                element(
                    "span",
                    "",
                    element("b", "", spaced(decision.action)),
                    decisionText(decision),
                ),
            ),
        );
    return items.length > 0 ? element("ol", "log", ...items) : note("None yet.");
}

function sourceText(contact: Contact, elapsed: number): string {
    const verb = contact.source === "felt" ? "hit it" : contact.source;
    const age = (contact.age + elapsed).toFixed(1);
    return contact.source === "in sight" ? verb : `${verb} ${age}\u00a0s ago`;
}

function describeContacts({ picture }: View, mind: Mind, unit: UnitState): HTMLElement {
    const rows = mind.contacts.map((contact) =>
        row(
            "",
            unitLink(picture.members, contact.id),
            sourceText(contact, Math.max(picture.time - mind.time, 0)),
            metres(distance(unit.position, contact.position)),
            `${Math.round(contact.confidence * 100)}%`,
        ),
    );
    return rows.length > 0
        ? table("", ["Enemy", "Known", "Range", "Sure"], rows)
        : note("It knows of no enemy.");
}

function scoreParts(score: DroneScore): string {
    const parts: [string, number][] = [
        ["tracked", -score.trackedBonus],
        ["armour", -score.armourBonus],
        ["crowd", -score.crowdBonus],
        ["empty", score.emptyPenalty],
        ["knocked out", score.knockedOutPenalty],
        ["quota", score.quotaPenalty],
    ];
    const terms = parts
        .filter(([, value]) => value !== 0)
        .map(
            ([name, value]) =>
                ` ${value < 0 ? "−" : "+"}\u00a0${Math.abs(value).toFixed(0)}\u00a0${name}`,
        );
    return `${metres(score.distance)} away${terms.join("")}`;
}

function describeScores({ picture }: View, mind: Mind): Child[] {
    const rows = mind.scores.map((score) =>
        row(
            score.id === mind.target ? "chosen" : "",
            element(
                "div",
                "",
                unitLink(picture.members, score.id),
                element("div", "faint", scoreParts(score)),
            ),
            `${score.marks}\u00a0of\u00a0${score.quota}`,
            score.total.toFixed(0),
        ),
    );
    return rows.length > 0
        ? [
              table("", ["Target", "Other marks", "Score"], rows),
              note("The lowest score in sight wins."),
          ]
        : [note("There is nothing that it would take.")];
}

export class WhyPanel extends Panel {
    protected describe(view: View): Node[] {
        const { picture, inspection, selected } = view;
        const member = selected === null ? undefined : picture.members.get(selected);
        if (member === undefined) {
            return [note("Click a unit in the view, or in the list of units, to see why it acts.")];
        }

        const unit = findUnit(picture, member.id);
        const heading = describeHeading(member, unit);
        if (unit === undefined) {
            return [heading];
        }

        const mind = inspection.minds.get(member.id);
        const decisions = inspection.decisions.get(member.id) ?? [];
        const history = section("Recent decisions", describeDecisions(decisions));
        const facts = bodyFacts(view, member, unit);
        if (mind === undefined) {
            const rest = decisions.length > 0 ? history : note("No mind is at work in it.");
            return [heading, describeFacts(facts), rest];
        }

        return [
            heading,
            describeFacts([...facts, ...mindFacts(view, mind, unit)]),
            section("Lanes", describeLanes(mind.actions)),
            history,
            member.vehicle === "drone"
                ? section("Target scores", ...describeScores(view, mind))
                : section("Sees and remembers", describeContacts(view, mind, unit)),
            section("Action list", describeActionList(mind.actions)),
        ];
    }
}
