import assert from "node:assert/strict";
import Ajv from "ajv/dist/2020.js";
import { readProjectFile } from "./sandbox.js";

/** The published schemas allow members that a later release adds. Today's output must have none. */
const closed = (_, node) => (node?.type === "object" && node.properties ? { ...node, unevaluatedProperties: false } : node);
export const schemas = ["event", "game", "dump", "replies"].map((name) => JSON.parse(readProjectFile(`schema/${name}.schema.json`), closed));
export const ajv = new Ajv({ schemas, strictTypes: false });

export function conforms(value, schema) {
  assert.ok(ajv.validate(schema, value), `${JSON.stringify(value).slice(0, 400)}\n${ajv.errorsText()}`);
}

/** Gives the reply back. */
export function conformsTo(name, reply) {
  conforms(reply, `replies.schema.json#/$defs/${name}`);
  return reply;
}
