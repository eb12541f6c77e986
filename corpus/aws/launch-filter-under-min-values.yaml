apiVersion: podfit/v1
kind: Case
about: With minValues the provider does not filter.
rules: [U10]
args: [plan]
expect: {newNodes: [{launch: {instanceType: g4dn.xlarge}}]}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    spec:
      requirements:
      - {key: node.kubernetes.io/instance-type, operator: In, values: [g4dn.xlarge, m5.4xlarge], minValues: 2}
      - {key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
