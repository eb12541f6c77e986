apiVersion: podfit/v1
kind: Case
about: Under BestEffort a node's first pod lowers minValues to what is left.
rules: [P1, P52]
args: [plan, --literal, -f, _types.yaml, --min-values-policy, BestEffort]
expect:
  newNodes:
  - requirements:
    - {key: karpenter.sh/nodepool, operator: In, values: [default]}
    - {key: node.kubernetes.io/instance-type, operator: Exists, minValues: 1}
    pods: [default/big]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {template: {spec: {requirements: [{key: node.kubernetes.io/instance-type, operator: Exists, minValues: 2}]}}}
---
apiVersion: v1
kind: Pod
metadata: {name: big}
spec: {containers: [{name: app, resources: {requests: {cpu: "3"}}}]}
