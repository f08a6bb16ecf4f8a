- id: podlife-validate
  name: podlife validate
  description: Find pod lifecycle faults in Kubernetes manifests.
  language: node
  entry: podlife validate --skip-other-files
  files: \.ya?ml$
  # A chart has to be rendered first.
  exclude: (^|/)templates/
  # In one run, so that a Service is seen with its pods.
  require_serial: true
