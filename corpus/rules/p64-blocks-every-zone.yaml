apiVersion: podfit/v1
kind: Case
about: A pod on a node of undecided zone blocks all three zones for the run.
rules: [P64, P65]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml, --rounds, "1"]
status: 1
expect:
  newNodes: [{pods: [default/web-0]}]
  unscheduled: [{pod: default/web-1, reason: TopologyUnsatisfied}, {pod: default/web-2, reason: TopologyUnsatisfied}]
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
      containers: [{name: app, resources: {requests: {cpu: "1"}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: web}}}
