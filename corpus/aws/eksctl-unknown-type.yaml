apiVersion: podfit/v1
kind: Case
about: A group's unknown type is refused with the nearest names.
args: [estimate]
status: 2
stderr: "the nearest: m5.large"
---
apiVersion: eksctl.io/v1alpha5
kind: ClusterConfig
metadata: {name: prod, region: eu-west-1}
nodeGroups: [{name: typo, instanceType: m5.larg, maxSize: 3}]
