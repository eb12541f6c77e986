apiVersion: podfit/v1
kind: Case
about: A pod that must be beside another pending pod is left out.
rules: [E9, E29]
args: [estimate, --literal, -f, _group.yaml]
status: 1
expect:
  nodeGroups:
  - nodes: [{name: workers-e-0, pods: [default/leader]}]
    unscheduled: [{pod: default/follower, reason: TemplateRejects}]
---
apiVersion: v1
kind: Pod
metadata: {name: leader, labels: {app: leader}}
spec: {containers: [{name: app, resources: {requests: {cpu: 500m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: follower}
spec:
  containers: [{name: app, resources: {requests: {cpu: 100m}}}]
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: leader}}}
