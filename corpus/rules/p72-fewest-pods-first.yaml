apiVersion: podfit/v1
kind: Case
about: Open nodes with one pod go in creation order; with more, the latest to receive one goes first.
rules: [P72]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes:
  - {pods: [default/apart-0, default/web-0, default/web-3]}
  - {pods: [default/apart-1, default/web-1, default/web-2]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: apart}
spec:
  replicas: 2
  selector: {matchLabels: {app: apart}}
  template:
    metadata: {labels: {app: apart}}
    spec: {containers: [{name: app, resources: {requests: {cpu: "2"}}, ports: [{containerPort: 80, hostPort: 80}]}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}}
