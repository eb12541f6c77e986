apiVersion: podfit/v1
kind: Case
about: >-
  The removed nodes give back r and a reservation with no name. Offerings that are not reserved belong to neither, so
  the cheap one stays unavailable.
args: [consolidate, --literal]
expect:
  steps: [{removed: [named, nameless]}]
  finalVerdicts: [{node: busy, reason: NothingCheaper}]
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: dear}
spec: {capacity: {pods: 1}, offerings: [{zone: a, capacityType: on-demand, price: 0.4}]}
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: cheap}
spec:
  capacity: {pods: 1}
  offerings:
  - {zone: a, capacityType: on-demand, price: 0.1, available: false}
  - {zone: a, capacityType: reserved, price: 0, reservationId: r, reservationCapacity: 0}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  disruption: {budgets: [{nodes: "100%"}]}
  template: {spec: {requirements: [{key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}]}}
---
apiVersion: v1
kind: Node
metadata:
  name: busy
  labels: {karpenter.sh/nodepool: default, node.kubernetes.io/instance-type: dear,
    topology.kubernetes.io/zone: a, karpenter.sh/capacity-type: on-demand,
    karpenter.sh/registered: "true", karpenter.sh/initialized: "true"}
spec: {providerID: busy}
status: {conditions: [{type: Ready, status: "True"}]}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: busy}
status: {providerID: busy}
---
apiVersion: v1
kind: Node
metadata:
  name: named
  labels: {karpenter.sh/nodepool: default, node.kubernetes.io/instance-type: dear,
    topology.kubernetes.io/zone: a, karpenter.sh/capacity-type: on-demand,
    karpenter.sh/registered: "true", karpenter.sh/initialized: "true", karpenter.sh/reservation-id: r}
spec: {providerID: named}
status: {conditions: [{type: Ready, status: "True"}]}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: named}
status: {providerID: named}
---
apiVersion: v1
kind: Node
metadata:
  name: nameless
  labels: {karpenter.sh/nodepool: default, node.kubernetes.io/instance-type: dear,
    topology.kubernetes.io/zone: a, karpenter.sh/capacity-type: on-demand,
    karpenter.sh/registered: "true", karpenter.sh/initialized: "true", karpenter.sh/reservation-id: ""}
spec: {providerID: nameless}
status: {conditions: [{type: Ready, status: "True"}]}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: nameless}
status: {providerID: nameless}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {nodeName: busy, containers: [{name: app}]}
