version: 1
behavior:
  app:
    onSigterm: { exitAfter: 10s }
actions:
  - { at: 10s, do: delete }
