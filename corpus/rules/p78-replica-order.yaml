apiVersion: podfit/v1
kind: Case
about: Equal pods go by name, with a workload's replicas together and in numeric order.
rules: [P78]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes:
  - pods:
    - default/web
    - default/web-0
    - default/web-1
    - default/web-2
    - default/web-3
    - default/web-4
    - default/web-5
    - default/web-6
    - default/web-7
    - default/web-8
    - default/web-9
    - default/web-10
    - default/web-0a
---
apiVersion: v1
kind: Pod
metadata: {name: web-0a}
spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 11
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}]}
