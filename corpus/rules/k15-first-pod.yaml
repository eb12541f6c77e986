apiVersion: podfit/v1
kind: Case
about: The first pod of a group that keeps together may start anywhere, and the rest only beside it.
rules: [K15]
args: [estimate, --literal, -f, _group.yaml]
status: 1
expect:
  nodeGroups:
  - nodes: [{name: workers-e-0, pods: [default/web-0, default/web-1]}]
    unscheduled: [{pod: default/web-2, reason: NoNodeAccepts}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: 500m}}}]
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}
