apiVersion: podfit/v1
kind: Case
about: >-
  A NodeClaim that has not launched is part of its pool's price, and no part of its disruption. So deleting n1 saves a
  sixth of the price for half of the disruption, which is too little.
rules: [C20]
args: [consolidate, -f, _types.yaml]
expect:
  summary: {steps: 0}
  verdicts:
  - {node: n1, verdict: keep, reason: ScoreTooLow}
  - {node: n2, verdict: keep, reason: ScoreTooLow}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  disruption: {consolidationPolicy: Balanced}
  template:
    spec:
      requirements:
      - {key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}
---
apiVersion: v1
kind: Node
metadata:
  name: n1
  labels: {karpenter.sh/nodepool: default, node.kubernetes.io/instance-type: small,
    topology.kubernetes.io/zone: a, karpenter.sh/capacity-type: on-demand,
    karpenter.sh/registered: "true", karpenter.sh/initialized: "true"}
spec: {providerID: n1}
status: {capacity: {cpu: 2, memory: 4Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: on-n1}
spec: {nodeName: n1, containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata:
  name: c1
  labels: {karpenter.sh/nodepool: default, node.kubernetes.io/instance-type: small,
    topology.kubernetes.io/zone: a, karpenter.sh/capacity-type: on-demand}
status: {providerID: n1}
---
apiVersion: v1
kind: Node
metadata:
  name: n2
  labels: {karpenter.sh/nodepool: default, node.kubernetes.io/instance-type: small,
    topology.kubernetes.io/zone: a, karpenter.sh/capacity-type: on-demand,
    karpenter.sh/registered: "true", karpenter.sh/initialized: "true"}
spec: {providerID: n2}
status: {capacity: {cpu: 2, memory: 4Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: on-n2}
spec: {nodeName: n2, containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata:
  name: c2
  labels: {karpenter.sh/nodepool: default, node.kubernetes.io/instance-type: small,
    topology.kubernetes.io/zone: a, karpenter.sh/capacity-type: on-demand}
status: {providerID: n2}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata:
  name: c3
  labels: {karpenter.sh/nodepool: default, node.kubernetes.io/instance-type: large,
    topology.kubernetes.io/zone: a, karpenter.sh/capacity-type: on-demand}
