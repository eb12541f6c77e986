apiVersion: podfit/v1
kind: Case
about: A cheaper GPU type is passed over while an ordinary one serves.
rules: [U10]
args: [plan]
expect: {newNodes: [{launch: {instanceType: m5.4xlarge}}]}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    spec:
      requirements:
      - {key: node.kubernetes.io/instance-type, operator: In, values: [g4dn.xlarge, m5.4xlarge]}
      - {key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
