apiVersion: podfit/v1
kind: Case
about: Of two preferences of equal weight, the one written first is applied.
rules: [P74]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web], launch: {zone: c}}]
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - {weight: 5, preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [c]}]}}
      - {weight: 5, preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [b]}]}}
