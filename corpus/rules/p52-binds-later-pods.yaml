apiVersion: podfit/v1
kind: Case
about: Even under BestEffort, a later pod may not break minValues.
rules: [P52]
args: [plan, --literal, -f, _types.yaml, --min-values-policy, BestEffort]
expect:
  newNodes: [{pods: [default/web-0, default/web-1]}, {pods: [default/web-2]}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {template: {spec: {requirements: [{key: node.kubernetes.io/instance-type, operator: Exists, minValues: 2}]}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}}
