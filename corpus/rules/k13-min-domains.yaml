apiVersion: podfit/v1
kind: Case
about: With fewer domains than minDomains, the floor is zero.
rules: [K13]
args: [estimate, --literal, -f, _group.yaml]
status: 1
expect:
  nodeGroups:
  - {nodes: [{name: workers-e-0, pods: [default/web-0]}], unscheduled: [{pod: default/web-1, reason: NoNodeAccepts}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: 100m}}}]
      topologySpreadConstraints:
      - topologyKey: topology.kubernetes.io/zone
        labelSelector: {matchLabels: {app: web}}
        maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        minDomains: 2
