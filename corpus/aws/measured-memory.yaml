apiVersion: podfit/v1
kind: Case
about: A pod that exceeds the estimated memory of a type fits by what a live node reports.
rules: [U9]
args: [plan]
expect: {summary: {scheduled: 1, newNodes: 1}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    spec:
      requirements:
      - {key: node.kubernetes.io/instance-type, operator: In, values: [m5.large]}
---
apiVersion: v1
kind: Node
metadata:
  name: live
  labels:
    node.kubernetes.io/instance-type: m5.large
    topology.kubernetes.io/zone: us-east-1a
spec: {taints: [{key: busy, effect: NoSchedule}]}
status:
  capacity: {cpu: 2, memory: 7800Mi, pods: 29}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: main, resources: {requests: {memory: 7000Mi}}}]
