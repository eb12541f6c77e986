apiVersion: podfit/v1
kind: Case
about: >-
  The two terms differ, though Karpenter's hashes of them are equal and it reads only the first. The second selects no
  pod, not even this one, so nothing can meet it.
rules: [P56]
args: [plan, -f, _pool.yaml, -f, _types.yaml]
status: 1
expect:
  unscheduled:
  - {pod: default/web, reason: TopologyUnsatisfied}
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: a0}}
spec:
  containers: [{name: app}]
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: kubernetes.io/hostname
        labelSelector: {matchExpressions: [{key: app, operator: In, values: [a0, b1]}]}
      - topologyKey: kubernetes.io/hostname
        labelSelector: {matchExpressions: [{key: app, operator: In, values: [a1, b0]}]}
