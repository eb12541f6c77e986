apiVersion: podfit/v1
kind: Case
about: >-
  The labels of these NodeClaims give no price, so the pool's price is that of its evictable nodes, which leaves n1 out.
  Deleting n2 then saves all of it. With n1 it would save a fifth, and score too low.
rules: [C20]
args: [consolidate, -f, _types.yaml]
expect:
  verdicts:
  - {node: n1, verdict: blocked, reason: NodeDoNotDisrupt}
  - {node: n2, verdict: delete, reason: Underutilized}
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
  annotations: {karpenter.sh/do-not-disrupt: "true"}
  labels: {karpenter.sh/nodepool: default, node.kubernetes.io/instance-type: large,
    topology.kubernetes.io/zone: a, karpenter.sh/capacity-type: on-demand,
    karpenter.sh/registered: "true", karpenter.sh/initialized: "true"}
spec: {providerID: n1}
status: {capacity: {cpu: 8, memory: 16Gi, pods: 20}}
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
  labels: {karpenter.sh/nodepool: default}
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
  labels: {karpenter.sh/nodepool: default}
status: {providerID: n2}
