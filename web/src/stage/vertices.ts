import { BufferAttribute, BufferGeometry } from "three";

/** Gathers the vertices of a geometry that never changes. */
export class Vertices<Name extends string> {
    private readonly columns = new Map<Name, number[]>();
    private count = 0;

    add(vertex: Record<Name, readonly number[]>): void {
        for (const name in vertex) {
            const column = this.columns.get(name) ?? [];
            column.push(...vertex[name]);
            this.columns.set(name, column);
        }
        this.count++;
    }

    geometry(): BufferGeometry {
        const geometry = new BufferGeometry();
        geometry.setAttribute("position", new BufferAttribute(new Float32Array(), 3));
        for (const [name, column] of this.columns) {
            const size = column.length / this.count;
            geometry.setAttribute(name, new BufferAttribute(new Float32Array(column), size));
        }
        return geometry;
    }
}
