apiVersion: podfit/v1
kind: Case
about: A pool that contradicts itself on a key which no type has still opens nodes (P14), and check accepts them.
args: [plan, --literal]
expect: {summary: {newNodes: 1}}
---
apiVersion: podfit/v1
kind: InstanceType
metadata:
  name: t2
spec:
  capacity: {pods: "111"}
  offerings:
    - {zone: z1, capacityType: spot, price: 0.0625}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: p0
spec:
  template:
    metadata:
      labels: {example.com/team: c}
    spec:
      requirements:
        - {key: example.com/team, operator: In, values: [a]}
---
apiVersion: v1
kind: Pod
metadata:
  name: pod3
  namespace: default
spec:
  containers:
    - name: main
