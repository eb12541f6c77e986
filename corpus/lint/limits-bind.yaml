apiVersion: podfit/v1
kind: Case
about: The plan would differ without the limit.
args: [lint, --literal, -f, ../rules/_types.yaml]
status: 1
expect:
  findings: [{code: LimitsBind, object: NodePool/default}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {limits: {cpu: 8}, template: {spec: {requirements: []}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "5"}}}]}}
