apiVersion: podfit/v1
kind: Case
about: A node takes no pod that would leave it one type where the pool asks for two.
rules: [P29, P49]
args: [plan, --literal, -f, _types.yaml]
status: 1
expect:
  newNodes: [{pods: [default/web-0, default/web-1]}, {pods: [default/web-2]}]
  unscheduled: [{pod: default/big, reason: MinValuesUnmet}]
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
---
apiVersion: v1
kind: Pod
metadata: {name: big}
spec: {containers: [{name: app, resources: {requests: {cpu: "3"}}}]}
