apiVersion: podfit/v1
kind: Case
about: A required term that would do is dropped before a preference that cannot be met, and never comes back.
rules: [P46]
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
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [b]}]}
        - {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [c]}]}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 1
        preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [nowhere]}]}
