apiVersion: podfit/v1
kind: Case
about: >-
  Constraints on one key meet: the tighter bounds stay, with the exclusions that lie within them.
rules: [P12, P13, P70]
args: [plan, --literal, -f, _types.yaml]
expect:
  newNodes:
  - requirements:
    - {key: example.com/rack, operator: NotIn, values: ["3"]}
    - {key: example.com/rack, operator: Gte, values: ["2"]}
    - {key: example.com/rack, operator: Lte, values: ["8"]}
    - {key: karpenter.sh/nodepool, operator: In, values: [default]}
    pods: [default/web]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    spec:
      requirements:
      - {key: example.com/rack, operator: Gt, values: ["1"]}
      - {key: example.com/rack, operator: NotIn, values: ["0", "3"]}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: example.com/rack, operator: Lt, values: ["9"]}]}]
