apiVersion: podfit/v1
kind: Case
about: A pod that matches its own term may start a group, but only once.
rules: [P62, P73]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
status: 1
expect:
  newNodes: [{pods: [default/web-0]}]
  unscheduled: [{pod: default/web-1, reason: TopologyUnsatisfied}]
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
      containers: [{name: app, resources: {requests: {cpu: "5"}}}]
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}
