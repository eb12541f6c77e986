apiVersion: podfit/v1
kind: Case
about: Each launch settles a zone, so pods that avoid each other are placed one a round.
rules: [Rounds]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  summary: {rounds: 3}
  newNodes:
  - {round: 1, pods: [default/web-0], launch: {zone: a}}
  - {round: 2, pods: [default/web-1], launch: {zone: b}}
  - {round: 3, pods: [default/web-2], launch: {zone: c}}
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
