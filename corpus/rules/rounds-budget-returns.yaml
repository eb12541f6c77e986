apiVersion: podfit/v1
kind: Case
about: A node charged at 8 CPUs launches with 2, which leaves budget for the next round.
rules: [Rounds, P31]
args: [plan, --literal, -f, _types.yaml]
expect:
  newNodes:
  - {round: 1, pods: [default/web-0], instanceTypes: [small, large]}
  - {round: 2, pods: [default/web-1], instanceTypes: [small]}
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
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}, ports: [{containerPort: 80, hostPort: 80}]}]}
