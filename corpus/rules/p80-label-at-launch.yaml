apiVersion: podfit/v1
kind: Case
about: >-
  A launched node has the smallest value that it may, here rack 5, where a pod of the next round finds its partner.
rules: [P80, Rounds]
args: [plan, --literal, -f, _types.yaml]
expect:
  summary: {rounds: 2}
  newNodes: [{pods: [default/leader, default/follower], requests: {cpu: "2"}}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    spec: {requirements: [{key: rack, operator: Gt, values: ["3"]}, {key: rack, operator: NotIn, values: ["4"]}]}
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
  nodeSelector: {rack: "5"}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: leader}}}
