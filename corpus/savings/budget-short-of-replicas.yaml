apiVersion: podfit/v1
kind: Case
about: A budget is not edited if its minAvailable would allow an eviction once its missing replica runs.
args: [savings, -f, _types.yaml]
expect:
  options: [{action: Repack}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: main}
spec:
  template:
    spec:
      expireAfter: 720h
      requirements:
      - {key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}
      - {key: kubernetes.io/arch, operator: In, values: [amd64]}
---
apiVersion: v1
kind: Node
metadata:
  name: big
  labels:
    karpenter.sh/nodepool: main
    karpenter.sh/capacity-type: on-demand
    kubernetes.io/arch: amd64
    node.kubernetes.io/instance-type: large
    topology.kubernetes.io/zone: a
spec: {providerID: big}
status:
  capacity: {cpu: 8, memory: 32Gi, pods: 20}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  nodeName: big
  containers: [{name: main, resources: {requests: {cpu: 1, memory: 4Gi}}}]
  nodeSelector: {karpenter.sh/capacity-type: on-demand, kubernetes.io/arch: amd64}
status: {phase: Running}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  minAvailable: 1
  selector: {matchLabels: {app: web}}
status: {disruptionsAllowed: 0, expectedPods: 2}
