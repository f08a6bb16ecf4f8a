version: 1
behavior:
  db: { readyAfter: 30s }
