apiVersion: podfit/v1
kind: Case
about: A GPU label selects nothing in an AWS catalogue that has no GPU.
rules: [U8]
args: [plan]
status: 1
expect: {unscheduled: [{reason: NoInstanceTypeFits}]}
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
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  nodeSelector: {karpenter.k8s.aws/instance-gpu-name: t4}
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
