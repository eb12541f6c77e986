apiVersion: podfit/v1
kind: Case
about: A node class's subnets decide the zones and their ids.
rules: [U7, U8, U9]
args: [plan]
expect:
  newNodes:
  - launch: {zone: eu-central-1c}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    spec:
      nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
      requirements:
      - {key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: {name: default}
status:
  subnets: [{zone: eu-central-1a, zoneID: euc1-az1}, {zone: eu-central-1c, zoneID: euc1-az2}]
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  nodeSelector: {topology.k8s.aws/zone-id: euc1-az2}
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
