apiVersion: podfit/v1
kind: Case
about: A skew failure on the newest node sends the pod back to an earlier one.
rules: [E14, T4]
args: [estimate, --literal, -f, _group.yaml, --no-prefilter]
expect:
  nodeGroups:
  - nodeCount: 2
    nodes:
    - {name: workers-e-0, pods: [default/web-0, default/web-3]}
    - {name: workers-e-1, pods: [default/web-1, default/web-2]}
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
      containers: [{name: app, resources: {requests: {cpu: 100m}}}]
      topologySpreadConstraints:
      - topologyKey: kubernetes.io/hostname
        labelSelector: {matchLabels: {app: web}}
        maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        minDomains: 2
