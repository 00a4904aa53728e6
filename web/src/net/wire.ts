/** The two binary records that are the server's own. */

import { INPUT_TAG, type Input, OWN_STATE_TAG, type OwnState } from "./messages";

const HEADER_BYTES = 8;
const INPUT_BYTES = 48;

/** One message of input records. */
export function encodeInputs(inputs: readonly Input[]): ArrayBuffer {
  const buffer = new ArrayBuffer(inputs.length * (HEADER_BYTES + INPUT_BYTES));

  inputs.forEach((input, index) => {
    const view = new DataView(buffer, index * (HEADER_BYTES + INPUT_BYTES));
    view.setUint32(0, INPUT_TAG, true);
    view.setUint32(4, INPUT_BYTES, true);
    view.setUint32(8, input.number, true);
    view.setBigUint64(12, BigInt(Math.round(Math.max(input.seenS, 0) * 1e6)), true);
    view.setUint32(20, input.buttons, true);
    view.setFloat32(24, input.forward, true);
    view.setFloat32(28, input.right, true);
    view.setFloat32(32, input.yaw, true);
    view.setFloat32(36, input.pitch, true);
    view.setUint32(40, input.weapon, true);
    view.setUint32(44, input.gadget, true);
    view.setUint32(48, input.stance, true);
    view.setUint32(52, input.round, true);
  });
  return buffer;
}

/** Parts a binary message into the player's own state, which leads it, and a recording's records. */
export function splitMessage(buffer: ArrayBuffer): { own: OwnState | null; records: Uint8Array } {
  const view = new DataView(buffer);
  if (buffer.byteLength < HEADER_BYTES || view.getUint32(0, true) !== OWN_STATE_TAG) {
    return { own: null, records: new Uint8Array(buffer) };
  }

  const end = HEADER_BYTES + view.getUint32(4, true);
  const own = {
    lastInput: view.getUint32(HEADER_BYTES, true),
    bytes: new Uint8Array(buffer.slice(HEADER_BYTES + 4, end)),
  };
  return { own, records: new Uint8Array(buffer, end) };
}
