apiVersion: podfit/v1
kind: Case
about: A class whose zones the catalogue lacks is reported.
rules: [U9]
args: [plan]
status: 1
stderr: "offers nothing in its node class"
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: m5.large, labels: {karpenter.k8s.aws/instance-family: m5}}
spec:
  capacity: {cpu: 2, memory: 8Gi, pods: 20}
  offerings:
  - {zone: a, capacityType: on-demand, price: 0.1}
  - {zone: b, capacityType: on-demand, price: 0.1}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    spec:
      nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: {name: default}
status: {subnets: [{zone: eu-west-1a}]}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
