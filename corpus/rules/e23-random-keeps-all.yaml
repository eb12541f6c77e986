apiVersion: podfit/v1
kind: Case
about: The random expander keeps every option, so the one after it decides before priority is asked.
rules: [E23]
args: [estimate, --literal, "--expander=random,least-waste,priority", -f, _group.yaml]
expect: {chosen: workers}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: large}
spec: {template: {status: {capacity: {cpu: "8", memory: 8Gi, pods: 110}}}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: cluster-autoscaler-priority-expander, namespace: kube-system}
data: {priorities: "{10: [workers], 20: [large]}"}
