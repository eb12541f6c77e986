apiVersion: podfit/v1
kind: Case
about: >-
  The waiting node would refuse web, which is a pod of the candidate. It takes the pod of a node that was already
  deleting, which fits nowhere else.
rules: [C14]
args: [consolidate, --literal, --now, "2026-03-04T10:30:00Z", --steps=0, -f, _types.yaml]
expect:
  verdicts:
  - node: candidate
    verdict: replace
    moves: [{pod: default/displaced, to: waiting}, {pod: default/web, to: default-0}]
  - {node: waiting, verdict: blocked, reason: ConsolidateAfter}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {disruption: {consolidateAfter: 10m}, template: {spec: {requirements: []}}}
---
apiVersion: v1
kind: Node
metadata:
  name: candidate
  labels: {karpenter.sh/nodepool: default, node.kubernetes.io/instance-type: large,
    topology.kubernetes.io/zone: a, karpenter.sh/capacity-type: on-demand,
    karpenter.sh/registered: "true", karpenter.sh/initialized: "true"}
spec: {providerID: candidate}
status: {capacity: {pods: 10}}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: candidate}
status: {providerID: candidate}
---
apiVersion: v1
kind: Node
metadata:
  name: waiting
  labels: {karpenter.sh/nodepool: default, node.kubernetes.io/instance-type: small,
    topology.kubernetes.io/zone: a, karpenter.sh/capacity-type: on-demand,
    karpenter.sh/registered: "true", karpenter.sh/initialized: "true", disk: ssd}
spec: {providerID: waiting}
status: {capacity: {pods: 10}}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: waiting}
status: {providerID: waiting, lastPodEventTime: "2026-03-04T10:29:00Z"}
---
apiVersion: v1
kind: Node
metadata: {name: leaving, deletionTimestamp: "2026-03-04T10:00:00Z"}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {nodeName: candidate, containers: [{name: app}]}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {name: displaced}
spec: {nodeName: leaving, nodeSelector: {disk: ssd}, containers: [{name: app}]}
status: {phase: Running}
