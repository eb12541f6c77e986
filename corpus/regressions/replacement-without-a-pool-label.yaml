apiVersion: podfit/v1
kind: Case
about: A pool that rules out its own name launches a node with no pool's label, which is then blocked.
args: [consolidate, "--literal"]
expect:
  finalVerdicts:
    - {node: p0-0, verdict: blocked, reason: NoNodePool}
---
apiVersion: podfit/v1
kind: InstanceType
metadata:
  name: t5
spec:
  capacity: {pods: "4"}
  offerings:
    - {zone: z1, capacityType: on-demand, price: 3}
    - {zone: z1, capacityType: spot, price: 1.5}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: p0
spec:
  template:
    spec:
      requirements:
        - {key: karpenter.sh/nodepool, operator: In, values: [other]}
status:
  conditions:
    - {type: Ready, status: "True"}
---
apiVersion: v1
kind: Node
metadata:
  name: n0
  labels: {karpenter.sh/initialized: "true"}
spec:
  providerID: id/n0
status:
  conditions:
    - {type: Ready, status: "True"}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata:
  name: claim-n0
  labels:
    karpenter.sh/capacity-type: on-demand
    karpenter.sh/nodepool: p0
    node.kubernetes.io/instance-type: t5
    topology.kubernetes.io/zone: z1
spec: {}
status:
  providerID: id/n0
---
apiVersion: v1
kind: Pod
metadata:
  name: pod0
  namespace: default
spec:
  nodeName: n0
  containers:
    - name: main
