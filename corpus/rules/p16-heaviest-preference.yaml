apiVersion: podfit/v1
kind: Case
about: Only the heaviest preferred term is applied.
rules: [P16]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web], instanceTypes: [small, large], launch: {zone: c}}]
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 1
        preference: {matchExpressions: [{key: node.kubernetes.io/instance-type, operator: In, values: [large]}]}
      - {weight: 9, preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [c]}]}}
