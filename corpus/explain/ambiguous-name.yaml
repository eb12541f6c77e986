apiVersion: podfit/v1
kind: Case
about: A name in two namespaces needs its namespace.
args: [explain, web, --literal, -f, ../rules/_types.yaml, -f, ../rules/_pool.yaml]
status: 2
stderr: "could be a/web and b/web"
---
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: a}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: b}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
