apiVersion: podfit/v1
kind: Case
about: Offerings and prices alone are laid over the built-in descriptions.
args: [plan, --catalog, _market.json]
expect: {newNodes: [{launch: {instanceType: m5.large, zone: eu-west-1a, capacityType: spot, price: 0.04}}]}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template: {spec: {}}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
