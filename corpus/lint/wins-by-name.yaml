apiVersion: podfit/v1
kind: Case
about: A pool that a workload selects by name can win, even with no replicas now.
args: [lint, --literal, -f, ../rules/_types.yaml]
expect:
  findings: []
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: cheap}
spec: {template: {spec: {requirements: [{key: node.kubernetes.io/instance-type, operator: In, values: [small]}]}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec: {template: {spec: {requirements: []}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 0
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeSelector: {karpenter.sh/nodepool: cheap}}
