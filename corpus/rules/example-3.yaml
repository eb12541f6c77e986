apiVersion: podfit/v1
kind: Case
about: A newest node that is also full gives no fallback.
rules: [E14, K1]
args: [estimate, --literal, -f, _group.yaml, --no-prefilter]
expect:
  nodeGroups:
  - nodeCount: 3
    nodes:
    - {name: workers-e-0, pods: [default/web-0]}
    - {name: workers-e-1, pods: [default/web-1, default/web-2]}
    - {name: workers-e-2, pods: [default/web-3]}
    unscheduled: []
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: 500m}}}]
      topologySpreadConstraints:
      - topologyKey: kubernetes.io/hostname
        labelSelector: {matchLabels: {app: web}}
        maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        minDomains: 2
