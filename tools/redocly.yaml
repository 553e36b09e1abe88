extends: [recommended-strict]
rules:
  # Every refusal has one shape, which each operation gives once, as its default response.
  operation-4xx-response: off
