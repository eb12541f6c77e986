apiVersion: podfit/v1
kind: Case
about: No solve is spent on a pool whose taint no pod tolerates.
args: [savings, -f, _types.yaml]
expect:
  options: [{action: AllowSpot, object: NodePool/main}, {action: AllowArm64, object: NodePool/main}]
  edits: 2
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: batch}
spec:
  template:
    spec:
      taints: [{key: batch, effect: NoSchedule}]
      requirements:
      - {key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}
      - {key: kubernetes.io/arch, operator: In, values: [amd64]}
status: {conditions: [{type: Ready, status: "True"}]}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: main, annotations: {owner: platform}}
spec:
  template:
    spec:
      expireAfter: 720h
      requirements:
      - {key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}
      - {key: kubernetes.io/arch, operator: In, values: [amd64]}
status: {conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: web, resources: {requests: {cpu: 2, memory: 8Gi}}}]
