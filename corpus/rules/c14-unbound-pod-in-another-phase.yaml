apiVersion: podfit/v1
kind: Case
about: >-
  pod0 has no node, but its phase is not Pending. So it keeps off the waiting claim-n3, as the pod of claim-n1 does.
rules: [C14]
args: [consolidate, --literal, "--now=2027-01-15T08:00:00Z", --steps=0]
expect:
  verdicts:
  - node: claim-n1
    verdict: replace
    moves: [{pod: default/pod0, to: p1-0}, {pod: default/pod5, to: p1-0}]
  - {node: claim-n3, verdict: blocked}
---
apiVersion: podfit/v1
kind: InstanceType
metadata:
  name: t5
spec:
  capacity: {pods: "2"}
  offerings:
    - {zone: z0, capacityType: on-demand, price: 0.250125}
    - {zone: z0, capacityType: spot, price: 0.1250625}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: p0
spec:
  template:
    spec: {}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: p1
spec:
  disruption:
    consolidationPolicy: WhenEmptyOrUnderutilized
    consolidateAfter: "60s"
    budgets:
      - {nodes: "100%"}
  template:
    spec: {}
---
apiVersion: v1
kind: Node
metadata:
  name: n1
  labels: {karpenter.sh/initialized: "true"}
spec:
  providerID: id/n1
status:
  conditions:
    - {type: Ready, status: "True"}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata:
  name: claim-n1
  labels:
    karpenter.sh/capacity-type: on-demand
    karpenter.sh/nodepool: p0
    node.kubernetes.io/instance-type: t5
    topology.kubernetes.io/zone: z0
spec: {}
status:
  providerID: id/n1
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata:
  name: claim-n3
  labels: {karpenter.sh/nodepool: p1}
spec: {}
status:
  providerID: id/n3
  allocatable: {pods: "110"}
  conditions:
    - {type: Initialized, status: "True"}
  lastPodEventTime: "2027-01-15T07:59:01Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: pod0
  namespace: default
spec:
  containers:
    - name: main
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  name: pod5
  namespace: default
spec:
  nodeName: n1
  containers:
    - name: main
