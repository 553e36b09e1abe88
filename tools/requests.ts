// What a TypeScript program may send, with the types that openapi-typescript makes by default.
import type { components, operations } from "croupier/published";

type Schemas = components["schemas"];
type Body<Id extends keyof operations> = NonNullable<operations[Id]["requestBody"]> extends { content: { "application/json": infer B } } ? B : never;

export const character: Body<"createCharacter"> = { name: "A" };
export const unrolled: Body<"createCharacter"> = { name: "A", skills: { luck: null, cool: null } };
export const campaign: Body<"createCampaign"> = { name: "A", currency: { name: "dollars" } };
export const token: Body<"createToken"> = { role: "player" };
export const close: Body<"closePot"> = {};
export const round: Body<"playTournament"> = {};
export const type: Schemas["EventType"] = "pot.played";

// @ts-expect-error A character needs a name.
export const nameless: Body<"createCharacter"> = {};
// @ts-expect-error A request takes only the known values.
export const unknown: Body<"createCampaign"> = { name: "A", ruleset: "d20" };
// @ts-expect-error A change cannot make a skill null.
export const removed: Body<"updateCharacter"> = { skills: { luck: null } };
