apiVersion: podfit/v1
kind: Case
about: A pod bound to a missing node does not turn up on a new node of that name.
rules: [Rounds]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{name: default-0, pods: [default/leader, default/follower]}]
---
apiVersion: v1
kind: Pod
metadata: {name: stray}
spec: {containers: [{name: app, resources: {requests: {cpu: "2"}}}], nodeName: default-0}
---
apiVersion: v1
kind: Pod
metadata: {name: leader, labels: {app: leader}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: follower}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: leader}}}
