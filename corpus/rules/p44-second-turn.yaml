apiVersion: podfit/v1
kind: Case
about: A pod that fails goes to the back of the queue, and succeeds once its partner is placed.
rules: [P44]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml, --rounds, "1"]
expect:
  newNodes: [{pods: [default/leader, default/follower]}]
---
apiVersion: v1
kind: Pod
metadata: {name: follower}
spec:
  containers: [{name: app, resources: {requests: {cpu: "2"}}}]
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: leader}}}
---
apiVersion: v1
kind: Pod
metadata: {name: leader, labels: {app: leader}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
