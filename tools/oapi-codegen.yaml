package: api
compatibility:
  # v1 turns allOf into embedded structs, so that one function can fill in what all games share.
  schema-merging-behavior: v1
  always-prefix-enum-values: true
  preserve-original-operation-id-casing-in-embedded-spec: true
output-options:
  name-normalizer: ToCamelCaseWithInitialisms
  additional-initialisms: [GM, NPC, NPCs, IDs, PC, SVG, PNG, QR]
  nullable-type: true
